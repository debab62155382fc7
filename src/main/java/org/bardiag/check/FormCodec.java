package org.bardiag.check;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.cache.Codec;
import org.bardiag.cache.Decoder;
import org.bardiag.cache.Encoder;
import org.bardiag.report.Finding;
import org.bardiag.rewrite.InstrumentedKernel;
import org.bardiag.rewrite.SiteTable;
import org.bardiag.rewrite.SiteTable.Blame;
import org.bardiag.rewrite.SiteTable.Call;
import org.jspecify.annotations.Nullable;

/** Stores an instrumented kernel. Chains share their calls, so each call gets a number, from 1. */
final class FormCodec implements Codec<Form> {
  @Override
  public void write(Form form, Encoder out) {
    InstrumentedKernel kernel = form.kernel();
    SiteTable table = kernel.table();
    Map<Call, Integer> calls = new IdentityHashMap<>();
    out.putString(form.text()).putString(kernel.entryName());
    out.putList(
        table.sites(),
        site ->
            Places.write(site.place(), out).putString(site.builtin()).putBoolean(site.subGroup()));
    out.putList(table.chains(), chain -> writeCall(chain.call(), out.putLong(chain.site()), calls));
    writeBlames(table.jumps(), out);
    out.putList(table.watches(), blames -> writeBlames(blames, out));
    out.putLong(kernel.slots()).putBoolean(kernel.globalVotes());
  }

  @Override
  public Form read(Decoder in) {
    return new Form(
        in.getString(),
        new InstrumentedKernel(in.getString(), readTable(in), in.getInt(), in.getBoolean()));
  }

  private static SiteTable readTable(Decoder in) {
    List<@Nullable Call> calls = new ArrayList<>();
    calls.add(null);
    return new SiteTable(
        in.getList(() -> new SiteTable.Site(Places.readPlace(in), in.getString(), in.getBoolean())),
        in.getList(() -> new SiteTable.Chain(in.getInt(), readCall(in, calls))),
        readBlames(in),
        in.getList(() -> readBlames(in)));
  }

  private static void writeCall(@Nullable Call call, Encoder out, Map<Call, Integer> calls) {
    Integer known = call == null ? Integer.valueOf(0) : calls.putIfAbsent(call, calls.size() + 1);
    out.putLong(known == null ? calls.size() : known);
    if (call != null && known == null) {
      writeCall(call.outer(), Places.write(call.place(), out), calls);
    }
  }

  private static @Nullable Call readCall(Decoder in, List<@Nullable Call> calls) {
    int number = in.getInt();
    if (number == calls.size()) {
      calls.add(null);
      calls.set(number, new Call(Places.readPlace(in), readCall(in, calls)));
    }
    return calls.get(number);
  }

  private static void writeBlames(List<Blame> blames, Encoder out) {
    out.putList(
        blames,
        blame ->
            Places.write(blame.place(), out)
                .putLong(blame.token())
                .putEnum(blame.construct())
                .putEnum(blame.exit()));
  }

  private static List<Blame> readBlames(Decoder in) {
    return in.getList(
        () ->
            new Blame(
                Places.readPlace(in),
                in.getInt(),
                Finding.Construct.valueOf(in.getString()),
                Finding.Exit.valueOf(in.getString())));
  }
}
