// Recurses in a thread with a 256 MiB stack, and reads with a StringTokenizer.
// verdict: AC
// problem: subtrees

import java.io.*;
import java.util.*;

public class Solution implements Runnable {
    List<Integer>[] g;
    int[] size;

    public static void main(String[] args) {
        new Thread(null, new Solution(), "", 1 << 28).start();
    }

    int dfs(int v) {
        for (int u : g[v])
            size[v] += dfs(u);
        return ++size[v];
    }

    public void run() {
        try (var in = new BufferedReader(new InputStreamReader(System.in));
             var out = new PrintWriter(System.out)) {
            int n = Integer.parseInt(in.readLine().trim());
            g = new ArrayList[n + 1];
            size = new int[n + 1];
            Arrays.setAll(g, i -> new ArrayList<>());
            StringTokenizer st = new StringTokenizer(in.readLine());
            for (int i = 2; i <= n; i++)
                g[Integer.parseInt(st.nextToken())].add(i);
            dfs(1);
            for (int i = 1; i <= n; i++)
                out.println(size[i]);
        } catch (IOException e) {
            System.exit(1);
        }
    }
}
