// Starts Node with these arguments and a real channel, whose messages it relays as lines of JSON on its own
// standard input and output. It ends as that process does.
'use strict';

const child = require('node:child_process').spawn(process.execPath, process.argv.slice(1), {
  stdio: ['ignore', 2, 2, 'ipc'],
});

child.on('message', (message) => process.stdout.write(`${JSON.stringify(message)}\n`));
// A message to a process that has just ended fails, and its end is told below.
child.on('error', () => {});
// The delay lets the last message arrive. The channel may never close, if a grandchild holds it.
child.on('exit', (status, signal) => setTimeout(() => process.stdout.write('', () => {
  if (signal) process.kill(process.pid, signal);
  process.exit(status ?? 1);
}), 20));

require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => child.send(JSON.parse(line)))
  .on('close', () => {
    if (child.connected) child.disconnect();
    setTimeout(() => child.kill('SIGKILL'), 200);
  });
