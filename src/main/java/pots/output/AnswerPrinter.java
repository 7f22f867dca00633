package pots.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Optional;
import pots.core.MoveSequence;
import pots.core.Puzzle;
import pots.core.Solver;
import pots.message.MessageFormatter;

/** Prints answers in POJ's output format: the step count, then one move per line. */
public final class AnswerPrinter implements Printer {
  /** The cache key of a chunk of moves is a 1 bit followed by this many bits per move. */
  private static final int BITS_PER_MOVE = 3;

  /** The encoded text of each chunk of up to four moves. Saves a fifth of the POJ domain's time. */
  private final byte[][] chunkCache = new byte[2 << (4 * BITS_PER_MOVE)][];

  private final Solver solver = new Solver();
  private final BufferedOutput out;

  /** Creates a printer that writes to {@code out}. */
  public AnswerPrinter(BufferedOutput out) {
    this.out = out;
  }

  /** Returns the text that {@link #printAnswer} writes for {@code puzzle}. */
  public static String formatAnswer(Puzzle puzzle) {
    return formatAnswer(new Solver().solve(puzzle), Solver.MAX_STEPS);
  }

  /** Returns the text of {@code answer}, truncated after {@code maxMoveCount} moves. */
  public static String formatAnswer(Optional<MoveSequence> answer, int maxMoveCount) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    BufferedOutput out = new BufferedOutput(bytes);
    new AnswerPrinter(out).writeAnswer(answer, maxMoveCount);
    out.flush();
    return bytes.toString(UTF_8);
  }

  @Override
  public void printAnswer(Puzzle puzzle) {
    writeAnswer(solver.solve(puzzle), Solver.MAX_STEPS);
  }

  private void writeAnswer(Optional<MoveSequence> answer, int maxMoveCount) {
    if (answer.isEmpty()) {
      out.writeLine(MessageFormatter.IMPOSSIBLE);
      return;
    }
    MoveSequence moves = answer.get();
    out.writeLine(moves.length());
    int moveCount = Math.min(moves.length(), maxMoveCount);
    int startIndex = 0;
    for (; startIndex + 4 <= moveCount; startIndex += 4) {
      int pairKey = extendKey(extendKey(1, moves, startIndex), moves, startIndex + 1);
      int key = extendKey(extendKey(pairKey, moves, startIndex + 2), moves, startIndex + 3);
      writeChunk(key, moves, startIndex, startIndex + 4);
    }
    int key = 1;
    for (int i = startIndex; i < moveCount; i++) {
      key = extendKey(key, moves, i);
    }
    writeChunk(key, moves, startIndex, moveCount);
  }

  private static int extendKey(int key, MoveSequence moves, int index) {
    return key << BITS_PER_MOVE | moves.getMove(index).ordinal();
  }

  private void writeChunk(int key, MoveSequence moves, int startIndex, int endIndex) {
    if (chunkCache[key] == null) {
      chunkCache[key] = encodeChunk(moves, startIndex, endIndex);
    }
    out.writeBytes(chunkCache[key]);
  }

  private static byte[] encodeChunk(MoveSequence moves, int startIndex, int endIndex) {
    StringBuilder lines = new StringBuilder();
    for (int i = startIndex; i < endIndex; i++) {
      lines.append(moves.getMove(i)).append('\n');
    }
    return lines.toString().getBytes(UTF_8);
  }
}
