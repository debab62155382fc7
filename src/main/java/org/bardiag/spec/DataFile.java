package org.bardiag.spec;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bardiag.launch.Contents;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;

/** A raw or NumPy file that holds a buffer's contents. Only its header is read here. */
final class DataFile {
  private static final int MAX_HEADER_BYTES = 1 << 16;
  private static final String NPY_MAGIC = "\u0093NUMPY";

  private final Json name;
  private final Path path;
  private final Type element;

  private DataFile(Json name, Path path, Type element) {
    this.name = name;
    this.path = path;
    this.element = element;
  }

  /** A file must hold whole elements, unless the spec is {@code sized} to say otherwise. */
  static Contents contents(Json name, Path directory, Type element, boolean sized) {
    DataFile file = new DataFile(name, SpecReader.path(name, directory), element);
    try {
      return file.contents(sized);
    } catch (IOException e) {
      throw name.error(
          "cannot read "
              + file.path
              + ": "
              + SourceFile.describe(e)
              + "; paths are relative to the spec");
    }
  }

  private Contents contents(boolean sized) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw problem("is not a regular file; name a raw or .npy file");
    }
    boolean npy = path.toString().toLowerCase(Locale.ROOT).endsWith(".npy");
    if (!npy) {
      path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
    }
    long start = npy ? npyStart(head(), attributes.size()) : 0;
    long bytes = attributes.size() - start;
    if (bytes == 0) {
      throw problem("holds no data, and a buffer cannot be empty; use null");
    }
    if (!sized && element.size() > 0 && bytes % element.size() != 0) {
      throw problem(
          "holds "
              + bytes
              + " bytes, which are not whole elements of "
              + element
              + " ("
              + element.size()
              + " bytes each); check its type");
    }
    return new Contents.FromFile(bytes, path.toAbsolutePath(), start);
  }

  private byte[] head() throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      return in.readNBytes(MAX_HEADER_BYTES);
    }
  }

  private int npyStart(byte[] head, long fileBytes) {
    String text = new String(head, StandardCharsets.ISO_8859_1);
    if (head.length < 12 || !text.startsWith(NPY_MAGIC)) {
      throw problem(
          "is not a NumPy file; write it with numpy.save, or give raw data another extension");
    }
    ByteBuffer fields = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN);
    long start =
        head[6] == 1 ? 10L + fields.getChar(8) : 12 + Integer.toUnsignedLong(fields.getInt(8));
    if (start > head.length) {
      throw damaged();
    }
    String header = text.substring(0, (int) start);
    List<BigInteger> shape =
        Pattern.compile("\\d{1,20}")
            .matcher(field(header, "shape", "\\(([^)]{0,1000})\\)"))
            .results()
            .map(MatchResult::group)
            .map(BigInteger::new)
            .toList();
    if (field(header, "fortran_order", "(True|False)").equals("True")
        && shape.stream().filter(n -> !n.equals(BigInteger.ONE)).count() > 1) {
      throw problem("is in Fortran order; save numpy.ascontiguousarray(a)");
    }
    if (Buffers.isPadded(element)
        && shape.size() > 1
        && shape.get(shape.size() - 1).equals(BigInteger.valueOf(3))) {
      throw problem("has rows of 3, but " + element + " takes the room of 4; add a fourth column");
    }
    checkType(field(header, "descr", "['\"]?(\\[|[^'\"]{1,20})"), shape, fileBytes - start);
    return (int) start;
  }

  private void checkType(String description, List<BigInteger> shape, long dataBytes) {
    Scalar wanted = Values.scalarOf(element);
    if (wanted == null && description.equals("[")) {
      // Records, which only the user can match to the struct.
      return;
    }
    Matcher type = Pattern.compile("([<>|=]?)([biufc])(\\d{1,2})").matcher(description);
    if (!type.matches()) {
      throw problem(
          "does not hold plain numbers; save an array of "
              + (wanted == null ? "numbers" : numpyName(wanted)));
    }
    int itemBytes = Integer.parseInt(type.group(3));
    boolean complex = type.group(2).equals("c");
    boolean floating = complex || type.group(2).equals("f");
    boolean bigEndian = type.group(1).equals(">") && itemBytes > 1;
    if (bigEndian
        || (wanted != null
            && (wanted.isFloating() != floating
                || wanted.size() != itemBytes / (complex ? 2 : 1)))) {
      throw problem(
          "holds "
              + (bigEndian ? "big-endian " : "")
              + numpyName(type.group(2), itemBytes)
              + ", but the elements are "
              + element
              + "; save a.astype("
              + (wanted == null ? "a.dtype.newbyteorder()" : "numpy." + numpyName(wanted))
              + ")");
    }
    if (!shape.stream()
        .reduce(BigInteger.valueOf(itemBytes), BigInteger::multiply)
        .equals(BigInteger.valueOf(dataBytes))) {
      throw damaged();
    }
  }

  private static String numpyName(Scalar type) {
    return numpyName(type.isFloating() ? "f" : type.isUnsigned() ? "u" : "i", type.size());
  }

  private static String numpyName(String kind, long bytes) {
    long bits = bytes * Byte.SIZE;
    return switch (kind) {
      case "f" -> "float" + bits;
      case "c" -> "complex" + bits;
      case "u" -> "uint" + bits;
      case "i" -> "int" + bits;
      default -> "bool";
    };
  }

  private String field(String header, String key, String value) {
    Matcher matcher = Pattern.compile("['\"]" + key + "['\"]\\s*+:\\s*+" + value).matcher(header);
    if (!matcher.find()) {
      throw damaged();
    }
    return matcher.group(1);
  }

  private InputException damaged() {
    return problem("is damaged or cut short; save it again");
  }

  private InputException problem(String problem) {
    return name.error(path + " " + problem);
  }
}
