package org.bardiag.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.bardiag.device.DeviceInfo;
import org.bardiag.render.Printable;
import org.bardiag.render.Table;
import org.bardiag.render.Words;
import org.bardiag.survey.Abilities;
import org.bardiag.survey.Abilities.Feature;

/** What {@code devices --verbose} adds for each device. */
final class DeviceDetails {
  private DeviceDetails() {}

  static String text(DeviceInfo device, Abilities abilities) {
    Table table = new Table("ll");
    table.add("vendor", Printable.line(device.vendor()));
    table.add("version", Printable.line(device.version()));
    table.add("OpenCL C versions", String.join(", ", abilities.languageVersions()));
    for (Feature feature : Feature.values()) {
      table.add(feature.title(), yesOrNo(abilities.features().contains(feature)));
    }
    table.add("non-uniform work-groups", yesOrNo(device.nonUniformGroups()));
    table.add("images", yesOrNo(device.images()));
    table.add("compute units", Long.toString(device.computeUnits()));
    String along = ", at most " + Words.size(device.maxItemSizes());
    table.add("largest work-group", Words.count(device.maxGroupSize(), "item") + along);
    table.add("local memory", Words.count(device.localMemoryBytes(), "byte"));
    table.add("global memory", Words.count(device.globalMemoryBytes(), "byte"));
    table.add("largest buffer", Words.count(device.maxBufferBytes(), "byte"));
    table.add("largest constant buffer", Words.count(device.maxConstantBytes(), "byte"));
    table.add("extensions", Printable.line(String.join(" ", device.extensions())));
    return device.index() + ": " + Printable.line(device.name()) + "\n" + table.render("  ");
  }

  static void writeFields(DeviceInfo device, Abilities abilities, JsonGenerator json)
      throws IOException {
    json.writeStringField("vendor", device.vendor());
    writeStrings("languageVersions", abilities.languageVersions(), json);
    for (Feature feature : Feature.values()) {
      json.writeBooleanField(feature.key(), abilities.features().contains(feature));
    }
    json.writeBooleanField("nonUniformGroups", device.nonUniformGroups());
    json.writeBooleanField("images", device.images());
    json.writeNumberField("computeUnits", device.computeUnits());
    json.writeArrayFieldStart("maxItemSizes");
    for (long size : device.maxItemSizes()) {
      json.writeNumber(size);
    }
    json.writeEndArray();
    json.writeNumberField("globalMemoryBytes", device.globalMemoryBytes());
    json.writeNumberField("maxBufferBytes", device.maxBufferBytes());
    json.writeNumberField("maxConstantBytes", device.maxConstantBytes());
    writeStrings("extensions", device.extensions(), json);
  }

  private static void writeStrings(String name, List<String> values, JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (String value : values) {
      json.writeString(value);
    }
    json.writeEndArray();
  }

  private static String yesOrNo(boolean value) {
    return value ? "yes" : "no";
  }
}
