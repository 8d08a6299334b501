// Inherits main from its template, below a library class that has one for its own test.
// verdict: AC
// problem: products

import java.math.BigInteger;
import java.util.Scanner;

class Modular {
    static BigInteger times(BigInteger a, BigInteger b, BigInteger m) {
        return a.multiply(b).mod(m);
    }

    public static void main(String[] args) {
        System.out.println(times(BigInteger.TEN, BigInteger.TEN, BigInteger.TWO));
    }
}

abstract class Template {
    abstract Object solve(Scanner in);

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--)
            System.out.println(new Main().solve(in));
    }
}

public class Main extends Template {
    Object solve(Scanner in) {
        return Modular.times(in.nextBigInteger(), in.nextBigInteger(), in.nextBigInteger());
    }
}
