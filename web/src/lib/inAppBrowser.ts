const NAMED =
  /FBAN|FB_IAB|Instagram|Snapchat|musical_ly|MicroMessenger|LinkedInApp|\b(Line|GSA)\/|; wv\)/;

/** Whether another app shows this page in a view of its own, which can't install it. */
export const isInAppBrowser = (agent = navigator.userAgent): boolean =>
  NAMED.test(agent) || (/iPhone|iPad/.test(agent) && !agent.includes("Safari/"));
