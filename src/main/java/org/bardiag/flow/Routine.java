package org.bardiag.flow;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.analysis.Function;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Span;

/**
 * A function in lockstep form.
 *
 * @param pragmas those that must stay at the very start of its body
 * @param replaced the expressions whose values are in temporaries by the time they are needed
 * @param constTokens {@code const} keywords in other declarations that stand in its way
 * @param slots how many slots its variables and temporaries take
 */
public record Routine(
    Function function,
    Span pragmas,
    List<Step> steps,
    List<Target> targets,
    Map<Expr, Temp> replaced,
    Set<Integer> constTokens,
    int slots) {}
