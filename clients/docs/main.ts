declare function SwaggerUIBundle(options: object): void;

// Without the null, Swagger UI would send the schema's address to a validator on the internet.
SwaggerUIBundle({
  url: `${document.documentElement.dataset.root}/openapi.json`,
  dom_id: "#docs",
  validatorUrl: null,
});
