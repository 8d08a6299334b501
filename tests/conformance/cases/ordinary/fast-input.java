// A tokenizer over /dev/stdin.
// verdict: AC
// problem: large

import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer tokens =
            new StreamTokenizer(new BufferedReader(new FileReader("/dev/stdin")));
        long sum = 0;
        while (tokens.nextToken() != StreamTokenizer.TT_EOF)
            sum += (long)tokens.nval;
        System.out.println(sum);
    }
}
