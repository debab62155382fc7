package org.bardiag.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.check.CheckSettings;
import org.bardiag.device.Device;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.DeviceSelector;
import org.bardiag.render.Format;
import org.bardiag.render.Json;
import org.bardiag.render.Printable;
import org.bardiag.render.Table;
import org.bardiag.survey.Abilities;

/** {@code bardiag devices}. */
final class DevicesCommand implements Command {
  private static final Flag FORMAT = Flag.of("format", "text|json", "the list's format");
  private static final Flag VERBOSE =
      Flag.of("verbose", "", "also show limits, and what each compiler really builds");

  @Override
  public Usage usage() {
    return Usage.of(
        "devices",
        "",
        "List the OpenCL platforms and devices",
        """
        Other commands take a device's index, or a part of its name, as --device.
        The default is the first GPU, or else the first device.
        """,
        List.of(VERBOSE, Flag.DEVICES, FORMAT, Flag.OUTPUT, Flag.TIMEOUT));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    arguments.operands(0, 0);
    Output output = new Output(arguments, console.out());
    List<DeviceInfo> devices;
    Map<Integer, Abilities> abilities = new HashMap<>();
    int chosen;
    try (Progress progress = new Progress(console.err())) {
      CheckSettings settings = Checking.settings(arguments, progress);
      progress.accept("looking for devices");
      devices = Device.list(settings.timeout(), settings.kernelOutput());
      chosen = DeviceSelector.DEFAULT.select(devices).get(0).index();
      if (arguments.has(Flag.DEVICE)) {
        devices = settings.device().select(devices);
      }
      if (arguments.has(VERBOSE)) {
        for (DeviceInfo device : devices) {
          abilities.put(device.index(), Abilities.probe(device, settings));
        }
      }
    }
    output.writeText(
        output.format() == Format.JSON
            ? json(devices, chosen, abilities)
            : text(devices, chosen, abilities));
    return ExitCode.OK;
  }

  private static String text(
      List<DeviceInfo> devices, int chosen, Map<Integer, Abilities> abilities) {
    Table table = new Table("llllll");
    table.add("index", "type", "device", "platform", "driver", "language");
    for (DeviceInfo device : devices) {
      table.add(
          device.index() + (device.index() == chosen ? " (default)" : ""),
          device.kind().toString(),
          Printable.line(device.name()),
          Printable.line(device.platform()),
          Printable.line(device.driverVersion()),
          Printable.line(device.languageVersion()));
    }
    StringBuilder text = new StringBuilder(table.render(""));
    for (DeviceInfo device : devices) {
      Abilities probed = abilities.get(device.index());
      if (probed != null) {
        text.append('\n').append(DeviceDetails.text(device, probed));
      }
    }
    return text.toString();
  }

  private static String json(
      List<DeviceInfo> devices, int chosen, Map<Integer, Abilities> abilities) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = Json.open(text)) {
      json.writeStartObject();
      json.writeArrayFieldStart("devices");
      for (DeviceInfo device : devices) {
        json.writeStartObject();
        json.writeNumberField("index", device.index());
        json.writeBooleanField("default", device.index() == chosen);
        json.writeStringField("type", device.kind().toString());
        json.writeStringField("name", device.name());
        json.writeStringField("platform", device.platform());
        json.writeStringField("version", device.version());
        json.writeStringField("driver", device.driverVersion());
        json.writeStringField("language", device.languageVersion());
        json.writeNumberField("maxGroupSize", device.maxGroupSize());
        json.writeNumberField("localMemoryBytes", device.localMemoryBytes());
        Abilities probed = abilities.get(device.index());
        if (probed != null) {
          DeviceDetails.writeFields(device, probed, json);
        }
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }
}
