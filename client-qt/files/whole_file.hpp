#pragma once

// Small files that are read at once, and written whole or not at all.

#include <QString>
#include <string>

namespace rummi::client {

/// Empty where it cannot be read.
std::string readWhole(const QString& path);
/// For its owner alone. It makes the folder where there is none.
[[nodiscard]] bool writeWhole(const QString& path, const std::string& bytes);

}  // namespace rummi::client
