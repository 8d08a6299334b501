// An uncaught exception.
// verdict: RE

public class Main {
    public static void main(String[] args) throws Exception { System.out.println(args[5]); }
}
