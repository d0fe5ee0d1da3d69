/** The server writes this into the page. As plain files the site has no API, and calls none. */
const apiPath = (): string | undefined =>
  document.querySelector<HTMLMetaElement>('meta[name="minado-api"]')?.content;

export const hasServer = (): boolean => apiPath() !== undefined;

export const apiUrl = (path: string): string => `${apiPath()}/${path}`;
