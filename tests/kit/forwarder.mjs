// Passes bytes on to a port of loopback and adds nothing, as socat does. It prints its own port.
//   node forwarder.mjs UPSTREAM_PORT
import { connect, createServer } from "node:net";

const forwarder = createServer((near) => {
  const far = connect(Number(process.argv[2]), "127.0.0.1").on("error", () => near.destroy());
  near.on("error", () => far.destroy());
  near.pipe(far).pipe(near);
});
forwarder.listen(0, "127.0.0.1", () => console.log(forwarder.address().port));
