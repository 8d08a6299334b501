// Reads with a StreamTokenizer, and recurses on the main thread.
// verdict: AC
// problem: subtrees

import java.io.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    static PrintWriter out = new PrintWriter(new FileWriter(FileDescriptor.out));
    static int[] head = new int[200005], next = new int[200005], size = new int[200005];

    static int nextInt() throws IOException {
        in.nextToken();
        return (int)in.nval;
    }

    static int dfs(int v) {
        for (int u = head[v]; u != 0; u = next[u])
            size[v] += dfs(u);
        return ++size[v];
    }

    static public void main(String... args) throws IOException {
        int n = nextInt();
        for (int i = 2; i <= n; i++) {
            int p = nextInt();
            next[i] = head[p];
            head[p] = i;
        }
        dfs(1);
        for (int i = 1; i <= n; i++)
            out.println(size[i]);
        out.close();
        System.exit(0);
    }
}
