import java.io.*;
import java.util.*;

public class Solution {
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in), 1 << 16);
    static StringTokenizer tokens = new StringTokenizer("");

    // Το επόμενο στοιχείο, ή null στο τέλος της εισόδου.
    static String readWord() throws IOException {
        while (!tokens.hasMoreTokens()) {
            String line = in.readLine();
            if (line == null) {
                return null;
            }
            tokens = new StringTokenizer(line);
        }
        return tokens.nextToken();
    }

    static long readLong() throws IOException {
        return Long.parseLong(readWord());
    }

    public static void main(String[] args) throws IOException {
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out, 1 << 16));
        // Γράψε εδώ τη λύση σου. Διάβασε με long n = readLong() και τύπωσε με out.println(n).
        out.flush();
    }
}
