<#-- One kind's formulas. Each printed step of a report links to its entry here. -->
<#import "/layout.ftlh" as layout>
<@layout.frame>
<header class="lead">
<h1>${page.title}</h1>
<p>${page.description} A report prints only the branches that it took.</p>
</header>
<nav class="neighbours" aria-label="Formulas of each kind">
<p class="choices"><span>Kind</span><#list kinds as link> <a href="${link.href}"<#if link.current> aria-current="page"</#if>>${link.title}</a></#list></p>
</nav>
<div class="report">
<nav class="contents" aria-label="On this page">
<#list sheets as sheet><a href="#${sheet.id}">${sheet.title}</a></#list>
</nav>
<div class="sections">
<#list sheets as sheet>
<section id="${sheet.id}" class="sheet">
<h2>${sheet.title}</h2>
<#list sheet.entries as entry>
<#if entry.heading??>
<h3>${entry.heading}</h3>
<#elseif entry.prose??>
<p>${entry.prose}</p>
<#else>
<@quantity entry/>
</#if>
</#list>
</section>
</#list>
</div>
</div>
</@layout.frame>

<#macro quantity entry>
<div id="${entry.id}" class="quantity">
<p class="quantity-name"><b>${entry.words?cap_first}</b><#if entry.unit?has_content> <span>${entry.unit}</span></#if> <code>${entry.name}</code></p>
<#if entry.origin?has_content><p>${entry.origin}</p></#if>
<#list entry.branches as branch>
<p class="branch"><#if branch.condition?has_content><i>${branch.condition?cap_first}</i> </#if><span>= ${branch.formula}</span></p>
</#list>
<#list entry.notes as note><p class="note">${note}</p></#list>
</div>
</#macro>
