// Has comments in Windows-1253, and Windows line ends.
// verdict: AC
// problem: products

import java.util.Scanner;

/** ’σκηση: γινόμενα. */
public class Askisi {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // Το γινόμενο δεν χωράει σε long.
        for (int t = in.nextInt(); t > 0; t--)
            System.out.println(
                in.nextBigInteger().multiply(in.nextBigInteger()).mod(in.nextBigInteger()));
    }
}
