/** Features that the app may use although an oldest browser lacks them. */
export const OPTIONAL = [
  // The script checks that these exist.
  /^api\.Navigator\.(setAppBadge|userActivation|vibrate)$/,
  /^api\.(UserActivation\.|HTMLElement\.showPopover)/,
  // Notifications are offered only where `PushManager` exists.
  /^api\.(Push|Notification|ServiceWorkerRegistration\.(pushManager|\w+Notification))/,
  // The build replaces this with custom properties.
  /^css\.types\.color\.light-dark$/,
  // A browser that ignores this draws the same thing more slowly.
  /^css\.at-rules\.property/,
  // A browser that ignores these draws the same thing a little more plainly.
  /^css\.properties\.(cursor|text-wrap|scrollbar-|forced-color-adjust|font-family)/,
  /^css\.properties\.(content-visibility|contain-intrinsic-size)/,
  /^css\.selectors\.-moz-/,
];
