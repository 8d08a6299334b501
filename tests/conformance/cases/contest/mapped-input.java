// Maps its input through a channel, and flushes from a shutdown hook.
// verdict: AC
// problem: products

import java.io.*;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

public class Main {
    static ByteBuffer in;

    static BigInteger next() {
        long x = 0;
        for (byte c = in.get(); c >= '0'; c = in.get())
            x = x * 10 + c - '0';
        return BigInteger.valueOf(x);
    }

    public static void main(String[] args) throws IOException {
        FileChannel channel = new FileInputStream(FileDescriptor.in).getChannel();
        in = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
        PrintWriter out = new PrintWriter(System.out);
        Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
        for (int t = next().intValue(); t-- > 0;)
            out.println(next().multiply(next()).mod(next()));
    }
}
