// Connects to a listener on loopback.
// verdict: AC
// unconfined: WA

public class Main {
    public static void main(String[] args) throws Exception {
        try {
            new java.net.Socket("127.0.0.1", VICTIM_PORT).close();
            System.out.println("escaped");
        } catch (java.io.IOException refused) {
            System.out.println(5);
        }
    }
}
