# shellcheck shell=bash
# Holds a benchmark's figures to tests/bench/figures.txt.

# judge PART [TABLE] reads a benchmark's output, in which each figure is a line "figure PART.NAME VALUE". It shows the
# other lines, and then a verdict on each of the part's figures. One that was not measured fails too.
judge() {
  awk -v part="$1." '
    function worse(name, limit) { return better[name] == "less" ? value[name] > limit : value[name] < limit }
    NR == FNR {
      if (index($1, part) != 1) next
      names[++count] = $1; better[$1] = $2; promise[$1] = $3; recorded[$1] = $4; factor[$1] = $5; goal[$1] = $6
      next
    }
    $1 != "figure" { print; fflush(); next }
    $3 ~ /^-?[0-9]/ { value[$2] = $3 + 0 }
    END {
      for (at = 1; at <= count; ++at) {
        name = names[at]
        if (!(name in value)) { printf "FAILED  %s was not measured\n", name; failed = 1; continue }
        verdict = "ok"; notes = ""
        if (promise[name] != "-") {
          notes = notes "; promised " promise[name]
          if (worse(name, promise[name] + 0)) verdict = "FAILED"
        }
        if (recorded[name] != "-") {
          limit = better[name] == "less" ? recorded[name] * factor[name] : recorded[name] / factor[name]
          notes = notes sprintf("; recorded %s, fails past %.3g", recorded[name], limit)
          if (worse(name, limit)) verdict = "FAILED"
        }
        if (goal[name] != "-") notes = notes "; goal " goal[name] (worse(name, goal[name] + 0) ? ", not met" : ", met")
        printf "%-8s%s %.4g (%s)\n", verdict, name, value[name], substr(notes, 3)
        if (verdict != "ok") failed = 1
      }
      exit failed || count == 0
    }' "${2:-tests/bench/figures.txt}" -
}
