// Opens its own files unless the property ONLINE_JUDGE is set.
// verdict: AC
// problem: products

import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        if (System.getProperty("ONLINE_JUDGE") == null) {
            System.setIn(new FileInputStream("input.txt"));
            System.setOut(new PrintStream("output.txt"));
        }
        Scanner sc = new Scanner(System.in);
        for (int t = sc.nextInt(); t > 0; t--)
            System.out.println(
                sc.nextBigInteger().multiply(sc.nextBigInteger()).mod(sc.nextBigInteger()));
    }
}
