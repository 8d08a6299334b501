// Trusts available() to give the size of the whole input.
// verdict: AC
// problem: subtrees

import java.io.*;

public class Main {
    static byte[] data;
    static int at;

    static int nextInt() {
        int x = 0;
        while (data[at++] >= '0')
            x = x * 10 + data[at - 1] - '0';
        return x;
    }

    public static void main(String[] args) throws IOException {
        data = new byte[System.in.available()];
        System.in.read(data);
        int n = nextInt();
        int[] p = new int[n + 1], size = new int[n + 1];
        for (int i = 2; i <= n; i++)
            p[i] = nextInt();
        for (int i = n; i > 0; i--)
            size[p[i]] += ++size[i];
        try (var out = new BufferedWriter(new OutputStreamWriter(System.out))) {
            for (int i = 1; i <= n; i++)
                out.append(Integer.toString(size[i])).append('\n');
        }
    }
}
