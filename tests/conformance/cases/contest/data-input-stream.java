// Reads bytes through a DataInputStream, unless it finds its author's input file.
// verdict: AC
// problem: subtrees

import java.io.*;

class Codechef {
    static DataInputStream in;
    static byte[] buffer = new byte[1 << 16];
    static int at, length;

    static int read() throws IOException {
        if (at == length)
            length = in.read(buffer, at = 0, buffer.length);
        return length < 0 ? -1 : buffer[at++];
    }

    static int nextInt() throws IOException {
        int x = 0;
        for (int c = read(); c >= '0'; c = read())
            x = x * 10 + c - '0';
        return x;
    }

    public static void main(String args[]) throws java.lang.Exception {
        File local = new File("input.txt");
        in = new DataInputStream(local.exists() ? new FileInputStream(local) : System.in);
        int n = nextInt(), p[] = new int[n + 1], size[] = new int[n + 1];
        for (int i = 2; i <= n; i++)
            p[i] = nextInt();
        for (int i = n; i > 0; i--)
            size[p[i]] += ++size[i];
        StringBuilder sb = new StringBuilder();
        for (int i = 1; i <= n; i++)
            sb.append(size[i]).append('\n');
        System.out.print(sb);
    }
}
