# Written by "slipway catalogue". Do not edit it.
ConsoleCLIDownload:
  spec: {of: ConsoleCLIDownload.spec, required: true}
ConsoleCLIDownload.links:
  href: {is: text, required: true, pattern: '^https://'}
  text: {is: text}
ConsoleCLIDownload.spec:
  description: {is: text, required: true}
  displayName: {is: text, required: true}
  links: {is: list, of: ConsoleCLIDownload.links, required: true, items: {}}
ConsoleExternalLogLink:
  spec: {of: ConsoleExternalLogLink.spec, required: true}
ConsoleExternalLogLink.spec:
  hrefTemplate: {is: text, required: true, pattern: '^https://'}
  namespaceFilter: {is: text}
  text: {is: text, required: true}
ConsoleLink:
  spec: {of: ConsoleLink.spec, required: true}
ConsoleLink.applicationMenu:
  imageURL: {is: text}
  section: {is: text, required: true}
ConsoleLink.namespaceDashboard:
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  namespaces: {is: list, items: {is: text}}
ConsoleLink.spec:
  applicationMenu: {of: ConsoleLink.applicationMenu}
  href:
    - {in: 4.18-4.20, is: text, required: true, pattern: '^https://'}
    - {in: 4.21+, is: text, required: true, pattern: '^(https://|mailto:)'}
  location: {is: text, required: true, pattern: '^(ApplicationMenu|HelpMenu|UserMenu|NamespaceDashboard)$'}
  namespaceDashboard: {of: ConsoleLink.namespaceDashboard}
  text: {is: text, required: true}
ConsoleNotification:
  spec: {of: ConsoleNotification.spec, required: true}
ConsoleNotification.link:
  href:
    - {in: 4.18-4.20, is: text, required: true, pattern: '^https://'}
    - {in: 4.21+, is: text, required: true, pattern: '^(https://|mailto:)'}
  text: {is: text, required: true}
ConsoleNotification.spec:
  backgroundColor: {is: text}
  color: {is: text}
  link: {of: ConsoleNotification.link}
  location: {is: text, pattern: '^(BannerTop|BannerBottom|BannerTopBottom)$'}
  text: {is: text, required: true}
ConsolePlugin:
  spec: {of: ConsolePlugin.spec, required: true}
ConsolePlugin.backend:
  service: {of: ConsolePlugin.service}
  type: {is: text, required: true, values: [Service]}
ConsolePlugin.contentSecurityPolicy:
  directive:
    - {in: '4.18', is: text, required: true, values: [DefaultSrc, ScriptSrc, StyleSrc, ImgSrc, FontSrc]}
    - {in: 4.19+, is: text, required: true, values: [DefaultSrc, ScriptSrc, StyleSrc, ImgSrc, FontSrc, ConnectSrc]}
  values: {is: list, required: true, min: 1, max: 16, rules: [{check: distinct-items}], items: {is: text, min: 1, max: 1024, rules: [{never: ['. contains ''']}, {never: ['. matches \s']}, {never: ['. contains ,']}, {never: ['. contains ;']}, {never: ['. is *']}]}}
ConsolePlugin.endpoint:
  service: {of: ConsolePlugin.service2}
  type: {is: text, required: true, values: [Service]}
ConsolePlugin.i18n:
  loadType: {is: text, required: true, values: [Preload, Lazy, '']}
ConsolePlugin.proxy:
  alias: {is: text, required: true, min: 1, max: 128, pattern: '^[A-Za-z0-9-_]+$'}
  authorization: {is: text, default: None, values: [UserToken, None]}
  caCertificate: {is: text, pattern: '^-----BEGIN CERTIFICATE-----([\s\S]*)-----END CERTIFICATE-----\s?$'}
  endpoint: {of: ConsolePlugin.endpoint, required: true}
ConsolePlugin.proxy2:
  alias: {is: text, required: true, min: 1, max: 128, pattern: '^[A-Za-z0-9-_]+$'}
  authorize: {is: flag, default: false}
  caCertificate: {is: text, pattern: '^-----BEGIN CERTIFICATE-----([\s\S]*)-----END CERTIFICATE-----\s?$'}
  service: {of: ConsolePlugin.service2}
  type: {is: text, required: true, pattern: '^(Service)$'}
ConsolePlugin.service:
  basePath: {is: text, default: '/', min: 1, max: 256, pattern: '^[a-zA-Z0-9.\-_~!$&''()*+,;=:@\/]*$'}
  name: {is: text, required: true, min: 1, max: 128}
  namespace: {is: text, required: true, min: 1, max: 128}
  port: {is: int, required: true, min: 1, max: 65535}
ConsolePlugin.service2:
  name: {is: text, required: true, min: 1, max: 128}
  namespace: {is: text, required: true, min: 1, max: 128}
  port: {is: int, required: true, min: 1, max: 65535}
ConsolePlugin.service3:
  basePath: {is: text, required: true, default: '/', min: 1, pattern: '^/'}
  name: {is: text, required: true, min: 1, max: 128}
  namespace: {is: text, required: true, min: 1, max: 128}
  port: {is: int, required: true, min: 1, max: 65535}
ConsolePlugin.spec:
  backend: {of: ConsolePlugin.backend, required: true}
  contentSecurityPolicy: {in: [4.18 preview, 4.19+], is: list, of: ConsolePlugin.contentSecurityPolicy, unique: [directive], max: 5, rules: [{check: content-policy-size}], items: {}}
  displayName: {is: text, required: true, min: 1, max: 128}
  i18n: {of: ConsolePlugin.i18n}
  proxy: {is: list, of: ConsolePlugin.proxy, items: {}}
ConsolePlugin.spec2:
  displayName: {is: text, min: 1}
  proxy: {is: list, of: ConsolePlugin.proxy2, items: {}}
  service: {of: ConsolePlugin.service3, required: true}
ConsolePlugin2:
  spec: {of: ConsolePlugin.spec2, required: true}
ConsoleQuickStart:
  spec: {of: ConsoleQuickStart.spec, required: true}
ConsoleQuickStart.accessReviewResources:
  fieldSelector: {of: ConsoleQuickStart.fieldSelector}
  group: {is: text}
  labelSelector: {of: ConsoleQuickStart.fieldSelector}
  name: {is: text}
  namespace: {is: text}
  resource: {is: text}
  subresource: {is: text}
  verb: {is: text}
  version: {is: text}
ConsoleQuickStart.fieldSelector:
  rawSelector: {is: text}
  requirements: {is: list, of: frrk8s.metallb.io/FRRConfiguration.matchExpressions, items: {}}
ConsoleQuickStart.review:
  failedTaskHelp: {is: text, required: true, min: 1}
  instructions: {is: text, required: true, min: 1}
ConsoleQuickStart.spec:
  accessReviewResources: {is: list, of: ConsoleQuickStart.accessReviewResources, items: {}}
  conclusion: {is: text}
  description: {is: text, required: true, min: 1, max: 256}
  displayName: {is: text, required: true, min: 1}
  durationMinutes: {is: int, required: true, min: 1}
  icon: {is: text}
  introduction: {is: text, required: true, min: 1}
  nextQuickStart: {is: list, items: {is: text}}
  prerequisites: {is: list, items: {is: text}}
  tags: {is: list, items: {is: text}}
  tasks: {is: list, of: ConsoleQuickStart.tasks, required: true, min: 1, items: {}}
ConsoleQuickStart.summary:
  failed: {is: text, required: true, min: 1, max: 128}
  success: {is: text, required: true, min: 1}
ConsoleQuickStart.tasks:
  description: {is: text, required: true, min: 1}
  review: {of: ConsoleQuickStart.review}
  summary: {of: ConsoleQuickStart.summary}
  title: {is: text, required: true, min: 1}
ConsoleSample:
  spec: {of: ConsoleSample.spec, required: true}
ConsoleSample.containerImport:
  image: {is: text, required: true, min: 1, max: 256}
  service: {of: ConsoleSample.service, default: {targetPort: 8080}}
ConsoleSample.gitImport:
  repository: {of: ConsoleSample.repository, required: true}
  service: {of: ConsoleSample.service, default: {targetPort: 8080}}
ConsoleSample.repository:
  contextDir: {is: text, max: 256, pattern: '^/'}
  revision: {is: text, max: 256}
  url: {is: text, required: true, min: 1, max: 256, pattern: '^https:\/\/(github.com|gitlab.com|bitbucket.org)\/[a-zA-Z0-9-]+\/[a-zA-Z0-9-]+(.git)?$'}
ConsoleSample.service:
  targetPort: {is: int, default: 8080, min: 1, max: 65535}
ConsoleSample.source:
  (rules):
    - {never: [type is GitImport, gitImport not set]}
    - {never: [type not is GitImport, gitImport set]}
    - {never: [type is ContainerImport, containerImport not set]}
    - {never: [type not is ContainerImport, containerImport set]}
  containerImport: {of: ConsoleSample.containerImport}
  gitImport: {of: ConsoleSample.gitImport}
  type:
    - {in: 4.18-4.21, is: text, required: true, openapi: {allOf: [{enum: [GitImport, ContainerImport]}, {enum: [GitImport, ContainerImport]}]}}
    - {in: 4.22+, is: text, required: true, values: [GitImport, ContainerImport]}
ConsoleSample.spec:
  abstract: {is: text, required: true, max: 100}
  description: {is: text, required: true, max: 4096}
  icon: {is: text, max: 14000, pattern: '^data:([a-z/\.+0-9]*;(([-a-zA-Z0-9=])*;)?)?base64,'}
  provider: {is: text, max: 50}
  source: {of: ConsoleSample.source, required: true}
  tags: {is: list, unique: true, max: 10, items: {is: text}}
  title: {is: text, required: true, min: 1, max: 50}
  type: {is: text, max: 20}
ConsoleYAMLSample:
  spec: {of: ConsoleYAMLSample.spec, required: true}
ConsoleYAMLSample.spec:
  description: {is: text, required: true, pattern: '^(.|\s)*\S(.|\s)*$'}
  snippet: {is: flag}
  targetResource: {of: ConsoleYAMLSample.targetResource, required: true}
  title: {is: text, required: true, pattern: '^(.|\s)*\S(.|\s)*$'}
  yaml: {is: text, required: true, pattern: '^(.|\s)*\S(.|\s)*$'}
ConsoleYAMLSample.targetResource:
  apiVersion: {is: text}
  kind: {is: text}
