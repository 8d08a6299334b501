// Recurses a hundred million calls deep.
// verdict: MLE

public class Main {
    static int descend(int depth) { return depth == 0 ? 5 : descend(depth - 1) ^ depth; }

    public static void main(String[] args) { System.out.println(descend(100_000_000)); }
}
