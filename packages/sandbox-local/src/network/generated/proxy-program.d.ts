/** The bundled source of `../proxy/main.ts`. `scripts/embed-proxy.ts` writes the module. */
export declare const PROXY_PROGRAM: string;
