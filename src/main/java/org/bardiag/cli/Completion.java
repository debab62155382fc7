package org.bardiag.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Writes shell completion scripts from the commands' usages. */
final class Completion {
  /** What may stand in for a value or an operand. */
  private enum Offer {
    FILES,
    FOLDERS,
    WORDS
  }

  private Completion() {}

  static String bash(List<Usage> usages) {
    StringBuilder cases = new StringBuilder();
    for (Usage usage : usages) {
      List<String> options = new ArrayList<>();
      for (Flag flag : usage.flags()) {
        options.addAll(flag.spellings());
        if (flag.takesValue()) {
          String patterns =
              flag.spellings().stream()
                  .map(spelling -> usage.name() + ":" + spelling + ":*")
                  .collect(Collectors.joining(" | "));
          cases.append(bashCase(patterns, offerFor(flag), words(flag.value())));
        }
      }
      cases.append(bashCase(usage.name() + ":*:-*", Offer.WORDS, String.join(" ", options)));
      cases.append(bashCase(usage.name() + ":*", offerFor(usage), operandWords(usage, usages)));
    }
    return """
        # bash completion for bardiag
        _bardiag() {
          local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} match
          local offer=(-f)
          # Bash splits --option=value into three words.
          if [[ $word == = ]]; then
            word=
          elif [[ $before == = ]]; then
            before=${COMP_WORDS[COMP_CWORD - 2]}
          fi
          case ${COMP_WORDS[1]}:$before:$word in
        %s  esac
          ((COMP_CWORD > 1)) || offer=(-W '%s --help --version')
          COMPREPLY=()
          while IFS= read -r match; do
            COMPREPLY+=("$match")
          done < <(compgen "${offer[@]}" -- "$word")
        }
        complete -o filenames -F _bardiag bardiag
        """
        .formatted(cases, names(usages));
  }

  private static String bashCase(String patterns, Offer offer, String words) {
    String arguments =
        switch (offer) {
          case FILES -> "-f";
          case FOLDERS -> "-d";
          case WORDS -> "-W " + quote(words);
        };
    return "    " + patterns + ") offer=(" + arguments + ") ;;\n";
  }

  static String zsh(List<Usage> usages) {
    StringBuilder commands = new StringBuilder();
    StringBuilder cases = new StringBuilder();
    for (Usage usage : usages) {
      commands.append("    ").append(quote(usage.name() + ":" + usage.summary())).append('\n');
      cases.append("    ").append(usage.name()).append(") _arguments -S \\\n");
      for (Flag flag : usage.flags()) {
        for (String spelling : flag.spellings()) {
          cases.append("      ").append(quote(zshOption(flag, spelling))).append(" \\\n");
        }
      }
      String operands = "*: :" + zshAction(offerFor(usage), operandWords(usage, usages));
      cases.append("      ").append(quote(operands)).append(" ;;\n");
    }
    return """
        #compdef bardiag
        _bardiag() {
          local -a subcommands=(
        %s  )
          if ((CURRENT == 2)); then
            _describe command subcommands
            return
          fi
          shift words
          ((CURRENT--))
          case $words[1] in
        %s  esac
        }
        if [[ $funcstack[1] == _bardiag ]]; then _bardiag "$@"; else compdef _bardiag bardiag; fi
        """
        .formatted(commands, cases);
  }

  private static String zshOption(Flag flag, String spelling) {
    String name = (flag.repeats() ? "*" : "") + spelling;
    String description = "[" + flag.description().replace("]", "\\]") + "]";
    if (!flag.takesValue()) {
      return name + description;
    }
    String joint = spelling.startsWith("--") ? "=" : "+";
    return name + joint + description + ": :" + zshAction(offerFor(flag), words(flag.value()));
  }

  private static String zshAction(Offer offer, String words) {
    return switch (offer) {
      case FILES -> "_files";
      case FOLDERS -> "_files -/";
      case WORDS -> "(" + words + ")";
    };
  }

  static String fish(List<Usage> usages) {
    StringBuilder script = new StringBuilder("# fish completion for bardiag\n");
    for (Usage usage : usages) {
      script.append("complete -c bardiag -n __fish_use_subcommand -f -a ").append(usage.name());
      script.append(" -d ").append(quote(usage.summary())).append('\n');
      String start = "complete -c bardiag -n '__fish_seen_subcommand_from " + usage.name() + "'";
      script.append(start).append(fishOffer(offerFor(usage), operandWords(usage, usages)));
      script.append('\n');
      for (Flag flag : usage.flags()) {
        script.append(start).append(" -l ").append(flag.name());
        script.append(flag.letter().isEmpty() ? "" : " -s " + flag.letter());
        if (flag.takesValue()) {
          script.append(" -r").append(fishOffer(offerFor(flag), words(flag.value())));
        }
        script.append(" -d ").append(quote(flag.description())).append('\n');
      }
    }
    return script.toString();
  }

  private static String fishOffer(Offer offer, String words) {
    return switch (offer) {
      case FILES -> " -F";
      case FOLDERS -> " -f -a '(__fish_complete_directories)'";
      case WORDS -> " -f -a " + quote(words);
    };
  }

  private static Offer offerFor(Flag flag) {
    if (flag.value().startsWith("FILE")) {
      return Offer.FILES;
    }
    return flag.value().equals("DIR") ? Offer.FOLDERS : Offer.WORDS;
  }

  private static Offer offerFor(Usage usage) {
    String operands = usage.operands();
    boolean words = operands.isEmpty() || takesCommand(usage) || !words(operands).isEmpty();
    return words ? Offer.WORDS : Offer.FILES;
  }

  private static boolean takesCommand(Usage usage) {
    return usage.operands().equals("[COMMAND]");
  }

  private static String operandWords(Usage usage, List<Usage> usages) {
    return takesCommand(usage) ? names(usages) : words(usage.operands());
  }

  private static String names(List<Usage> usages) {
    return usages.stream().map(Usage::name).collect(Collectors.joining(" "));
  }

  /** The literal alternatives in a placeholder like {@code INDEX|cpu|gpu}. */
  private static String words(String placeholder) {
    return Arrays.stream(placeholder.split("\\|"))
        .filter(word -> word.matches("[a-z]+"))
        .collect(Collectors.joining(" "));
  }

  private static String quote(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
