// An array that is larger than the heap.
// verdict: MLE

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(new long[1 << 30].length);
    }
}
