// Never stops computing.
// verdict: TLE
// time: 400ms

public class Main {
    public static void main(String[] args) throws Exception {
        while (true) {
        }
    }
}
