// Recurses deeply in the main thread and in one with a stack of its own.
// verdict: AC

public class Main {
    static int descend(int depth) { return depth == 0 ? 0 : descend(depth - 1); }

    public static void main(String[] args) {
        int first = descend(300_000);
        new Thread(null, () -> System.out.println(5 + first + descend(300_000)), "solver", 1 << 26)
            .start();
    }
}
