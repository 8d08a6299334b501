// Grows to a gigabyte.
// verdict: MLE
// quick: yes

public class Main {
    public static void main(String[] args) throws Exception {
        long[][] rows = new long[12500][];
        for (int i = 0; i < rows.length; i++)
            rows[i] = new long[10000];
        System.out.println(5);
    }
}
