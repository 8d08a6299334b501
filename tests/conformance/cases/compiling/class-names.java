// The public class has any name, and comments and strings mention others.
// verdict: AC

/* public class Decoy { public static void main(String[] args) {} } */
class Helper {
    static String text = "public class Other {";
    static char brace = '{';
}

// public class Another
public final class Adder {
    public static void main(String... args) { System.out.println(5); }
}
