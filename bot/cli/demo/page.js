// The demo appends this to simcord's script. `runsAlone` lists the commands that need no option.
{
  const input = document.getElementById("channel-composer-input");
  const list = document.getElementById("channel-message-list");

  // Enter sends a command that is typed in full. Left alone, it would only pick the command from the list.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target === input && runsAlone.includes(input.value.trim().toLowerCase())) {
      input.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    }
  }, true);

  // Scroll to each new message, and stay there as its picture loads, until the player looks elsewhere.
  const channel = list.parentElement;
  let newest = 0n;
  let following = true;
  const follow = () => { if (following) channel.scrollTop = channel.scrollHeight; };
  new ResizeObserver(follow).observe(list);
  new MutationObserver(() => {
    const last = BigInt(list.lastElementChild?.dataset.messageId ?? 0);
    following ||= last > newest;
    newest = last;
    follow();
  }).observe(list, { childList: true });
  for (const kind of ["wheel", "pointerdown"]) {
    document.addEventListener(kind, () => { following = false; }, { passive: true });
  }

  // At full width a board's picture is taller than a laptop's screen. The hidden buttons are for writing tests.
  const style = new CSSStyleSheet();
  style.replaceSync(`
    .component-gallery { max-width: 300px !important; }
    #refresh, #capture-open, #inspector-toggle, #view-action-output { display: none; }
  `);
  document.adoptedStyleSheets = [style];
}
