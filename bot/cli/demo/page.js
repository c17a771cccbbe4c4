// The demo appends this to simcord's script. `runsAlone` lists the commands that need no option, and
// `lastAtStart` is the id of the channel's last message before anyone has played.
{
  const input = document.getElementById("channel-composer-input");
  const list = document.getElementById("channel-message-list");

  // Enter sends a command that is typed in full. Left alone, it would only pick the command from the list.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target === input && runsAlone.includes(input.value.trim().toLowerCase())) {
      input.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    }
  }, true);

  // Tapping a command's mention puts it in the message box.
  list.addEventListener("click", ({ target }) => {
    if (!target.matches(".command-mention")) return;
    input.value = `${target.textContent} `;
    input.focus();
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });

  // The bot says "your time", so times are shown in the browser's zone.
  const accept = session.accept;
  session.accept = (snapshot) => {
    snapshot.profile.timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    return accept(snapshot);
  };

  // A message that changes is drawn anew, which would take a button from under a finger. So updates wait for the tap.
  list.addEventListener("pointerdown", ({ target }) => {
    if (target.closest("button, .command-mention")) session.pause();
  });
  for (const kind of ["pointerup", "pointercancel", "contextmenu"]) {
    document.addEventListener(kind, () => { if (state.contextId) setTimeout(session.resume, 100); });
  }

  // A tap names its button by id, since the message may have other buttons by the time that it arrives.
  const parts = (components = []) => components.flatMap((part) => [part, part.accessory ?? {}, ...parts(part.components)]);
  const send = actions.dispatch;
  actions.dispatch = (kind, body, metadata) => {
    if (kind !== "click") return send(kind, body, metadata);
    const shown = Object.values(state.snapshot.messages).flatMap((message) => parts(message.components));
    const button = shown.find((part) => part.control_key === body.control_key);
    return send(kind, { ...body, custom_id: button?.custom_id }, metadata);
  };

  // In place of Discord's Apps menu, a player's message that may be a shared result gets a button.
  const app = "Count Wordle result";
  new MutationObserver(() => {
    for (const article of list.querySelectorAll("article:not(:has(.demo-app))")) {
      const { id, author, content } = state.snapshot?.messages[article.dataset.messageId] ?? {};
      if (!/wordle/i.test(content) || !state.snapshot.viewers.some((viewer) => viewer.id === author.id)) continue;
      const button = document.createElement("button");
      button.className = "component-button button-style-2 demo-app";
      button.textContent = `Apps › ${app}`;
      button.onclick = () => dispatch("click", { control_key: `message:${id}:component:app`, app });
      article.querySelector(".message-content").append(button);
    }
  }).observe(list, { childList: true, subtree: true });

  // Open at the top, on the welcome. Then scroll to each new message, and stay there as its picture loads, until the
  // player looks elsewhere.
  const channel = list.parentElement;
  let newest = null;
  let following = null;
  const follow = () => { if (following) channel.scrollTop = following === "top" ? 0 : channel.scrollHeight; };
  new ResizeObserver(follow).observe(list);
  new MutationObserver(() => {
    const last = BigInt(list.lastElementChild?.dataset.messageId ?? 0);
    if (newest === null) following = last === lastAtStart ? "top" : "end";
    else if (last > newest) following = "end";
    newest = last;
    follow();
  }).observe(list, { childList: true });
  for (const kind of ["wheel", "pointerdown"]) {
    document.addEventListener(kind, () => { following = null; }, { passive: true });
  }

  // At full width a board's picture is taller than a laptop's screen. The hidden buttons are for writing tests.
  const style = new CSSStyleSheet();
  style.replaceSync(`
    .component-gallery { max-width: 300px !important; }
    #channel-message-list .command-mention { margin: 0; cursor: pointer; }
    .demo-app { display: flex; margin-top: 4px; }
    #refresh, #capture-open, #inspector-toggle, #view-action-output { display: none; }
  `);
  document.adoptedStyleSheets = [style];
}
