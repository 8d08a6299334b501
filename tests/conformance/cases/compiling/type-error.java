// A type error.
// verdict: CE
// says: incompatible types

public class Main {
    public static void main(String[] args) throws Exception { int sum = "5"; }
}
