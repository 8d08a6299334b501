// One array may take most of the limit, with garbage beside it.
// verdict: AC

public class Main {
    public static void main(String[] args) throws Exception {
        int[] table = new int[14 << 20];
        java.util.Scanner input = new java.util.Scanner(System.in);
        for (int i = 0; i < 2000; i++)
            table[i] = new int[50000].length;
        System.out.println(input.nextInt() + input.nextInt() + table[table.length - 1]);
    }
}
