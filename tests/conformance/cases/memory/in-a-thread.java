// The JVM exits with 0 when a thread other than the main one dies.
// verdict: MLE

public class Main {
    public static void main(String[] args) throws Exception {
        new Thread(null, () -> System.out.println(new long[1 << 30].length), "solver", 1 << 26)
            .start();
    }
}
