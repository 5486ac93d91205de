package ladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

/** Loads one solution and serves its cases. The image's first line is its signature, or empty. */
public final class Runner {
    public static void main(String[] arguments) throws Exception {
        Channel channel = new Channel(arguments[0]);
        channel.send('R', "");
        Rehearsal.perform(channel);

        byte[] image = channel.receive();
        int end = 0;
        while (image[end] != '\n') {
            end++;
        }
        Map<String, byte[]> classes = Loader.readImage(image, end + 1);
        try {
            if (end == 0) {
                Script.run(channel, classes);
            } else {
                String signature = new String(image, 0, end, UTF_8);
                new Server(channel, new SolutionClass(classes, signature)).serve();
            }
        } catch (UsageException error) {
            channel.send('C', error.getMessage());
        }
    }
}
