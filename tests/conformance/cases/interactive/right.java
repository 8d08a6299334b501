// Talks through a Scanner.
// verdict: AC
// problem: dialogue

public class Main {
    public static void main(String[] args) throws Exception {
        java.util.Scanner input = new java.util.Scanner(System.in);
        input.nextLine();
        System.out.println("again");
        System.out.println(input.nextInt() + input.nextInt());
    }
}
