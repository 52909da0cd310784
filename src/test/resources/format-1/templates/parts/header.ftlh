<header class="masthead">
<a class="brand" href="${root}index.html"><img src="${root}${site.logo}" alt="" height="26">${site.title}</a>
<nav aria-label="Site">
<#list site.navigation as link>
<a href="<#if !link.external>${root}</#if>${link.href}"<#if link.href == page.path> aria-current="page"</#if>>${link.title}</a>
</#list>
</nav>
</header>
