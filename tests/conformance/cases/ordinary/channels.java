// Reads through java.nio, and adds in a parallel stream.
// verdict: AC

public class Main {
    public static void main(String[] args) throws Exception {
        String text = java.nio.file.Files.readString(java.nio.file.Path.of("/dev/stdin"));
        System.out.println(java.util.Arrays.stream(text.trim().split(" "))
                               .parallel()
                               .mapToInt(Integer::parseInt)
                               .sum());
    }
}
