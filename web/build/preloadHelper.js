// What the build wraps round each `import()`: it fetches the chunk's scripts and styles together.

const fetching = {};

function preload(file) {
  const href = `/${file}`;
  if (document.querySelector(`[href="${href}"],[src="${href}"]`)) return fetching[href];
  const link = document.head.appendChild(document.createElement("link"));
  const style = file.endsWith(".css");
  Object.assign(link, { crossOrigin: "", href, rel: style ? "stylesheet" : "modulepreload" });
  // A script's failure is reported by the import. A style sheet that fails is asked for again.
  if (!style) return;
  fetching[href] = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(href));
    };
  });
  return fetching[href];
}

// The script is asked for at once, since the first script's lists name only style sheets.
export const __vitePreload = (load, files = []) =>
  Promise.all([...files.map(preload), load()]).then((all) => all.pop());
