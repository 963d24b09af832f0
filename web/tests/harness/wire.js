/** Stands between a page and the server, to delay, change, lose or add websocket messages. */
export class Wire {
  /** How many sockets the page has opened. */
  connections = 0;
  /** Changes a command on its way to the server; returning nothing loses it. */
  outgoing = (command) => command;
  /** Changes a message on its way to the page; returning nothing loses it. */
  incoming = (message) => message;

  #held = null;
  #current;
  #silent = false;

  /** Must be called before the page is opened. */
  static async onto(page) {
    const wire = new Wire();
    await page.routeWebSocket(/\/ws\//, (client) => wire.#connect(client));
    return wire;
  }

  /** Keeps the page's claims from the server until release. */
  holdClaims() {
    this.#held = [];
  }

  release() {
    const held = this.#held;
    this.#held = null;
    for (const send of held) send();
  }

  inject(message) {
    this.#current.client.send(JSON.stringify([message]));
  }

  /** Makes the socket that is open now carry nothing, without closing it. */
  goDead() {
    this.#current.dead = true;
  }

  /** Makes every socket carry nothing, new ones too, until `recover`. None is closed at the server's end. */
  goSilent() {
    this.#silent = true;
    this.goDead();
  }

  /** Lets new sockets through again. */
  recover() {
    this.#silent = false;
  }

  async cut() {
    const { client, server } = this.#current;
    await Promise.all([client.close(), server.close()]);
  }

  #connect(client) {
    const server = client.connectToServer();
    const link = { client, server, dead: this.#silent };
    this.#current = link;
    this.connections++;

    client.onClose((code, reason) => link.dead || server.close({ code, reason }));
    server.onClose((code, reason) => link.dead || client.close({ code, reason }));
    client.onMessage((data) => {
      const command = !link.dead && this.outgoing(JSON.parse(data));
      if (!command) return;
      const send = () => server.send(JSON.stringify(command));
      if (this.#held && command.type === "claim") this.#held.push(send);
      else send();
    });
    server.onMessage((data) => {
      const messages = JSON.parse(data).flatMap((message) => this.incoming(message) ?? []);
      if (!link.dead && messages.length > 0) client.send(JSON.stringify(messages));
    });
  }
}
