import java.io.IOException;
import java.util.StringTokenizer;

/** Prints the solution's product for each pair of factors. */
public class Grader {
    public static void main(String[] args) throws IOException {
        StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes()));
        StringBuilder out = new StringBuilder();
        int calls = Integer.parseInt(words.nextToken());
        for (int call = 0; call < calls; call++) {
            long a = Long.parseLong(words.nextToken());
            long b = Long.parseLong(words.nextToken());
            out.append(Long.toUnsignedString(Solution.nimProduct(a, b))).append('\n');
        }
        System.out.print(out);
    }
}
