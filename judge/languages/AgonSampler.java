/**
 * Starts a program that was too slow, given as the first argument. On a timer, it appends the stacks
 * of the program's threads to a file, in the format of Python's faulthandler.
 *
 * <p>Names are written in full, since the program may have a class of its own with any of them.
 */
final class AgonSampler extends java.lang.Thread {
    private static final int DEEPEST = 100;
    private final boolean isWaiting = java.lang.System.getenv("AGON_SAMPLE_WAITING") != null;

    public static void main(java.lang.String[] words) throws java.lang.Exception {
        java.lang.reflect.Method main =
                java.lang.Class.forName(words[0], false, AgonSampler.class.getClassLoader())
                        .getMethod("main", java.lang.String[].class);
        main.setAccessible(true);
        AgonSampler sampler = new AgonSampler();
        sampler.setDaemon(true);
        sampler.start();
        main.invoke(null, (java.lang.Object) java.util.Arrays.copyOfRange(words, 1, words.length));
    }

    @java.lang.Override
    public void run() {
        java.lang.Thread[] threads = new java.lang.Thread[16];
        try (java.io.OutputStream samples = new java.io.FileOutputStream("agon_samples")) {
            while (true) {
                sleep(isWaiting ? 100 : 5);
                for (int at = enumerate(threads) - 1; at >= 0; at--) {
                    boolean isRunning = threads[at].getState() == State.RUNNABLE;
                    if (threads[at] != this && isRunning != isWaiting) {
                        samples.write(describe(threads[at].getStackTrace()).getBytes("UTF-8"));
                    }
                }
            }
        } catch (java.io.IOException | java.lang.InterruptedException stopped) {
            // The samples so far will do.
        }
    }

    private static java.lang.String describe(java.lang.StackTraceElement[] stack) {
        java.lang.StringBuilder text = new java.lang.StringBuilder("Stack:\n");
        for (int at = 0; at < stack.length && at < DEEPEST; at++) {
            text.append("  File \"").append(stack[at].getFileName());
            text.append("\", line ").append(stack[at].getLineNumber());
            text.append(" in ").append(stack[at].getClassName());
            text.append('.').append(stack[at].getMethodName()).append('\n');
        }
        return text.toString();
    }
}
