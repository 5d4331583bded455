#pragma once

namespace kiln::test {

/// A content.js processor. It expands `#include name` lines, and starts its output with its
/// arguments and with the text that the module ./banner.js exports. `#maybe name` may be absent.
inline constexpr char includeProcessor[] = R"js(
const fs = require('fs'), path = require('path'), banner = require('./banner.js');
const expand = (file, used) => fs.readFileSync(file, 'utf8').replace(/^#(include|maybe) (.+)$/gm, (_, kind, name) => {
  const other = path.resolve(path.dirname(file), name);
  used.push(other);
  return kind === 'maybe' && !fs.existsSync(other) ? '' : expand(other, used);
});
process.on('message', ({ type, data }) => {
  if (type !== 2) return;
  const references = [], outputs = [data.targetPath + '.out'];
  try {
    fs.writeFileSync(outputs[0], [banner, ...process.argv.slice(2), expand(data.sourcePath, references)].join('|'));
    process.send({ type: 3, data: { success: true, outputs, references } });
  } catch (error) {
    process.send({ type: 3, data: { success: false, errors: [error.message] } });
  }
});
)js";

} // namespace kiln::test
