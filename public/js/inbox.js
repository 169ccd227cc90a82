// Passes on the file that another app has shared with this one, which the service worker has left in a cache.

export function watchInbox() {
  window.addEventListener('igroteka:check-inbox', () => collect().catch(() => {}));
}

async function collect() {
  const cacheName = `igroteka-inbox:${new URL('./', location.href)}`;
  const response = await caches.match('inbox', { cacheName });
  if (!response) return;
  const file = (await response.formData()).get('file');
  await caches.delete(cacheName);
  window.dispatchEvent(new CustomEvent('igroteka:received', { detail: file }));
}
