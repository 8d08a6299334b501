// Keeps a test generator, with its own main, above Main.
// verdict: AC
// problem: products

import java.util.*;

class Gen {
    public static void main(String[] args) {
        System.out.println("1\n2 3 " + (1 + new Random().nextInt(9)));
    }
}

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--)
            System.out.println(
                in.nextBigInteger().multiply(in.nextBigInteger()).mod(in.nextBigInteger()));
    }
}
