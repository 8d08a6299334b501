// PrintStream swallows failed writes.
// verdict: OLE

public class Main {
    public static void main(String[] args) throws Exception {
        String line = "5".repeat(1000);
        for (int i = 0; i < 1000000; i++)
            System.out.println(line);
    }
}
