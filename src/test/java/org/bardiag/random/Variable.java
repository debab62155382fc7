package org.bardiag.random;

/**
 * A private variable made of {@code uint} cells.
 *
 * @param id tells apart variables that share a name
 * @param varying whether the generator means it to differ between the items of a group; the
 *     interpreter does not rely on that
 */
record Variable(int id, String name, Shape shape, boolean varying, boolean writable) {
  enum Shape {
    SCALAR("uint", 1),
    ARRAY("uint", 3),
    STRUCT("pair", 2),
    VECTOR("uint2", 2),
    /** A parameter that points to a scalar of the caller's. */
    POINTER("uint", 1);

    final String type;
    final int cells;

    Shape(String type, int cells) {
      this.type = type;
      this.cells = cells;
    }
  }

  /** One cell as an lvalue, whose instructions push the cell's index. */
  record Cell(Variable variable, Code address) {
    Code read() {
      return Code.of(address, Op.of(item -> item.push(item.read(variable, item.pop()))));
    }

    /** An assignment whose own value is not used. */
    Code assign(Code value) {
      return Code.of(address, " = ", value, store());
    }

    /** A compound assignment whose own value is not used. */
    Code update(Operator operator, Code value) {
      Code result = Code.of(read().ops(), value, operator.op());
      return Code.of(address, " " + operator.symbol + "= ", result, store());
    }

    /** {@code cell++}, with the old value as its own. */
    Code increment() {
      return Code.of(read(), "++", update(Operator.ADD, Expressions.constant(1)).ops());
    }

    private Op store() {
      return item -> {
        int value = item.pop();
        item.variables().get(variable)[item.pop()] = value;
      };
    }
  }

  /** The cell with this index, which is taken modulo the number of cells. */
  Cell cell(int anyIndex) {
    int index = anyIndex % shape.cells;
    String text =
        switch (shape) {
          case SCALAR -> name;
          case ARRAY -> name + "[" + index + "]";
          case STRUCT -> name + (index == 0 ? ".first" : ".second");
          case VECTOR -> name + (index == 0 ? ".x" : ".hi");
          case POINTER -> "(*" + name + ")";
        };
    return new Cell(this, Code.of(text, Expressions.constant(index).ops()));
  }

  /** The array element that {@code index} selects, modulo the array's length. */
  Cell element(Code index) {
    return new Cell(this, Code.of(name + "[", Expressions.modulo(index, shape.cells), "]"));
  }
}
