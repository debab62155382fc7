// OpenCL C 1.0 to 3.0 with Clang's extensions, over preprocessed tokens.
//
// The grammar accepts more than the language: the device's compiler is the judge of what is valid.
// Binary operators are one flat list, to which ExpressionBuilder gives precedence, so that nearly
// every decision takes one token.
grammar OpenCl;

tokens {
  NAME, TYPE_NAME, BASIC_TYPE, MODIFIER, TAG, ATTRIBUTE, TYPEOF, ASM, SIZEOF,
  LITERAL, STRING, BINARY, ASSIGN, PREFIX, INCREMENT, SKIPPED, OTHER
}

// A declaration, or the head of a function definition. SKIPPED stands for a braced initialiser.
external: specifiers initDeclarator (',' initDeclarator)* ';'? EOF;
body: block EOF;

declaration: specifiers initDeclarator (',' initDeclarator)* ';';
initDeclarator: declarator (':' conditional attribute*)? ('=' initializer)?;
specifiers: modifier+ baseType? | baseType;
baseType: (TYPE_NAME | tagged | typeOf) modifier* | BASIC_TYPE (BASIC_TYPE | modifier)*;
modifier: MODIFIER | attribute | ('kernel_exec' | '__kernel_exec') balanced;
typeOf: TYPEOF '(' (typeName | expression) ')';
tagged: TAG attribute* (name members? | members) | 'enum' attribute* (name enumerators? | enumerators);
members: '{' (declaration | staticAssert | ';')* '}';
enumerators: '{' enumerator (',' enumerator)* ','? '}';
enumerator: name attribute* ('=' conditional)?;
staticAssert: '_Static_assert' balanced ';';

// The name is optional, so that this rule serves type names and unnamed parameters too.
declarator: pointer* (name | '(' declarator ')')? suffix* (attribute | ASM balanced)*;
pointer: ('*' | '^') modifier*;
suffix: '[' MODIFIER* assignment? ']' | '(' (typeName (',' (typeName | '...'))*)? ')';
typeName: specifiers declarator;
name: NAME | TYPE_NAME;

attribute: ATTRIBUTE '(' '(' attributeItem? (',' attributeItem?)* ')' ')' | '_Alignas' arguments;
attributeItem: (name | MODIFIER) arguments?;
balanced: '(' (balanced | ~('(' | ')'))* ')';

initializer: assignment | initList | SKIPPED;
initList: '{' (initItem (',' initItem)* ','?)? '}';
initItem: (designator+ '='? | NAME ':')? initializer;
designator: '.' name | '[' conditional ('...' conditional)? ']';

block: '{' statement* '}';
statement
  : block                                                               # blockStatement
  | label                                                               # labelStatement
  | 'if' '(' expression ')' substatement ('else' substatement)?         # ifStatement
  | 'switch' '(' expression ')' substatement                            # switchStatement
  | attribute* loop                                                     # loopStatement
  | 'goto' name ';'                                                     # gotoStatement
  | ('break' | 'continue' | 'return' expression?) ';'                   # jumpStatement
  | ASM MODIFIER* 'goto'? '(' asmPart* ')' ';'                          # asmStatement
  | (attribute* ';' | staticAssert | '__label__' name (',' name)* ';')  # emptyStatement
  | declaration                                                         # declarationStatement
  | expression ';'                                                      # expressionStatement
  ;

// A label is a statement of its own, so one outside a block brings the next statement along.
substatement: label* statement;
label: name ':' | ('case' conditional ('...' conditional)? | 'default') ':';

loop
  : 'while' '(' test=expression ')' substatement
  | 'do' substatement 'while' '(' test=expression ')' ';'
  | 'for' '(' (declaration | first=expression? ';') test=expression? ';' step=expression? ')' substatement
  ;
asmPart: '(' expression ')' | ~('(' | ')');

expression: assignment (',' assignment)*;
assignment: conditional (('=' | ASSIGN) assignment)?;
conditional: unary (binaryOperator unary)* ('?' expression? ':' conditional)?;
binaryOperator: BINARY | '*' | '&' | '+' | '-' | '^';
unary
  : (PREFIX | INCREMENT | '*' | '&' | '+' | '-') unary                  # prefixed
  | SIZEOF ('(' typeName ')' initList? | unary)                         # sizeOf
  | '(' typeName ')' (initList postfix* | unary)                        # cast
  | primary postfix*                                                    # postfixed
  ;
postfix: '[' expression ']' | arguments | ('.' | '->') name | INCREMENT;
arguments: '(' (argument (',' argument)*)? ')';
argument: typeName | assignment;
primary
  : NAME
  | LITERAL
  | STRING+
  | '(' (block | expression) ')'
  | '^' specifiers? suffix? block
  | '_Generic' '(' assignment (',' (typeName | 'default') ':' assignment)+ ')'
  ;
